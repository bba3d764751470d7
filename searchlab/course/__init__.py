"""The lessons as files, and the `searchlab` command."""
