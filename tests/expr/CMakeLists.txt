hexlens_tests(expr
    SOURCES filter_test.cpp format_test.cpp language_test.cpp limits_test.cpp vectors_test.cpp
    USES hexlens_expr)
