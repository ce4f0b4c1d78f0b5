"""The library's pages in the admin site."""

from django.contrib import admin

from .models import Author, Book, Loan, Member

admin.site.site_header = "Town library"


@admin.register(Author)
class AuthorAdmin(admin.ModelAdmin):
    list_display = ["name", "country", "books"]
    search_fields = ["name"]

    def books(self, author):
        return author.book_set.count()


@admin.register(Book)
class BookAdmin(admin.ModelAdmin):
    list_display = ["title", "author", "genre", "copies", "price", "lendable"]
    list_filter = ["genre", "lendable"]
    list_per_page = 10
    search_fields = ["title", "author__name"]


@admin.register(Member)
class MemberAdmin(admin.ModelAdmin):
    list_display = ["name", "email", "town", "plan"]
    list_filter = ["plan"]
    search_fields = ["name", "town"]


@admin.register(Loan)
class LoanAdmin(admin.ModelAdmin):
    list_display = ["book", "member", "due", "returned"]
    list_filter = ["returned"]
    autocomplete_fields = ["book", "member"]
