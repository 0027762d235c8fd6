"""The mathematics. Nothing here imports Flask or holds Spanish."""
