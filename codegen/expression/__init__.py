"""The expression language of specs: parsed with `ast`, never evaluated, lowered to a typed IR."""
