"""The pages and the JSON API. A view reads the request, calls the store and renders."""
