hexlens_tests(expr SOURCES vectors_test.cpp USES hexlens_expr)
