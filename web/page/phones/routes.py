"""The screens that are reached only from a room."""

from typing import Any

from page.shell.routes import To

table: To[Any] = To("table", "phones.table.PhonesTable")
menu: To[Any] = To("menu", "phones.menu.PhonesMenu")
result: To[Any] = To("result", "phones.result.PhonesResult")
lobby: To[Any] = To("lobby", "phones.lobby.Lobby")
seating: To[Any] = To("seating", "phones.seating.Seating")
guests: To[Any] = To("guests", "phones.guests.Guests")
waiting: To[Any] = To("waiting", "phones.waiting.Waiting")
