"""Two sets of made-up records for the library."""

from datetime import date, timedelta

from .models import Author, Book, Loan, Member

RECORDS = {
    "usual": {
        "shelves": {
            ("Anneke Visser", "Netherlands"): ["A Dyke in Winter", "Salt Meadows", "The Ferry Clerk"],
            ("Bruno Teixeira", "Portugal"): ["Cork and Copper", "Maps of the Southern Trade Winds"],
            ("Chiyo Hamada", "Japan"): ["Moss", "How Rivers Choose Their Beds", "Night Trains", "Kilns"],
            ("Dara Okonkwo", "Nigeria"): ["Letters from the Delta", "Bronze"],
            ("Elin Sandberg", "Sweden"): ["Ice Roads", "The Lighthouse Accounts", "Under Birches"],
        },
        "members": ["Farid Aziz", "Greta Lind", "Hugo Marsh", "Ines Prado", "Jonas Weber", "Kira Novak"],
        "towns": ["Ashby", "Brook End", "Carlow"],
        "loans": 8,
    },
    "other": {
        "shelves": {
            ("Lucia Ferraro", "Italy"): ["Olive Years", "Quarry Songs"],
            ("Mateo Quispe", "Peru"): ["Terraces", "Rope Bridges", "Weather at Four Thousand Metres"],
            ("Noor Haddad", "Jordan"): ["Wells", "Glass from Sand", "Desert Post", "Eleven Gates", "Figs"],
            ("Owen Pryce", "Wales"): ["Slate", "Drovers"],
        },
        "members": ["Petra Kovac", "Quentin Roy", "Rosa Diaz", "Sven Dahl"],
        "towns": ["Dunmore", "Eastwick"],
        "loans": 5,
    },
}


def seed(name):
    records = RECORDS[name]
    books = []
    for (writer, country), titles in records["shelves"].items():
        author = Author.objects.create(name=writer, country=country)
        for title in titles:
            books.append(
                Book.objects.create(
                    title=title,
                    author=author,
                    genre=list(Book.GENRES)[len(books) % 3],
                    copies=1 + len(title) % 4,
                    price=len(title) + 4.5,
                    lendable=len(books) % 5 != 4,
                    summary=f"{title} is a book by {writer}.",
                )
            )
    members = [
        Member.objects.create(
            name=person,
            email=person.lower().replace(" ", ".") + "@example.test",
            town=records["towns"][place % len(records["towns"])],
            plan=list(Member.PLANS)[place % 3],
        )
        for place, person in enumerate(records["members"])
    ]
    for place in range(records["loans"]):
        Loan.objects.create(
            book=books[place],
            member=members[place % len(members)],
            due=date(2025, 3, len(books)) + timedelta(days=4 * place),
            returned=place % 3 == 0,
        )
