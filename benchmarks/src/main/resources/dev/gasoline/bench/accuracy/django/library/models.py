"""The tables of a lending library."""

from django.db import models


class Author(models.Model):
    name = models.CharField(max_length=80)
    country = models.CharField(max_length=40, blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self):
        return self.name


class Book(models.Model):
    GENRES = {"novel": "Novel", "history": "History", "science": "Science"}

    title = models.CharField(max_length=120)
    author = models.ForeignKey(Author, models.CASCADE)
    genre = models.CharField(max_length=10, choices=GENRES, default="novel")
    copies = models.PositiveIntegerField(default=1)
    price = models.DecimalField(max_digits=7, decimal_places=2)
    lendable = models.BooleanField(default=True)
    summary = models.TextField(blank=True)

    class Meta:
        ordering = ["title"]

    def __str__(self):
        return self.title


class Member(models.Model):
    PLANS = {"standard": "Standard", "student": "Student", "patron": "Patron"}

    name = models.CharField(max_length=80)
    email = models.EmailField(blank=True)
    town = models.CharField(max_length=40, blank=True)
    plan = models.CharField(max_length=10, choices=PLANS, default="standard")
    loan_limit = models.PositiveIntegerField(default=5, help_text="How many books at one time.")

    class Meta:
        ordering = ["name"]

    def __str__(self):
        return self.name


class Loan(models.Model):
    book = models.ForeignKey(Book, models.CASCADE)
    member = models.ForeignKey(Member, models.CASCADE)
    due = models.DateField()
    returned = models.BooleanField(default=False)

    class Meta:
        ordering = ["due"]

    def __str__(self):
        return f"{self.book}, lent to {self.member}"
