"""Can this model and this instrument be trusted?"""
