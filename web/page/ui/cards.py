"""The markup inside a face-up card; css/10-card.css draws it."""


def face(code: str, rank_label: str) -> str:
    """The inner HTML of the card `code`, such as "JH", with `rank_label` as its index."""
    rank, suit = code[0], code[1]
    court = " card-court" if rank in "JQK" else ""
    wreath = '<span class="card-wreath"></span>' if rank == "A" else ""
    label = f'<span class="card-{"wide" if len(rank_label) > 1 else "rank"}">{rank_label}</span>'
    return (
        f'<span class="card-face suit-{suit} rank-{rank}{court}" aria-hidden="true">'
        f'{wreath}<span class="card-picture"></span>'
        f'<span class="card-index">{label}</span>'
        f'<span class="card-index turned">{label}</span>'
        "</span>"
    )
