# This program fails on purpose. It passes if each failure ended only its own test.
hexlens_tests(failing SOURCES failing_test.cpp USES hexlens_base)
set_tests_properties(failing PROPERTIES
    PASS_REGULAR_EXPRESSION "no luck.*failing_test.cpp.*cannot read.*cannot write.*exception.*Totals: 4 passed, 4 failed")
