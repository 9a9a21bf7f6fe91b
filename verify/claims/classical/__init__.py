"""Every result that the suite takes from the literature instead of proving it.

Each is a function that returns its premises and its conclusion. A proof may use the conclusion
only if checked steps discharge every premise, and is then graded no higher than `derived`.
"""
