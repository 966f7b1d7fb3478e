"""Each kind of session, and how one is started or resumed."""
