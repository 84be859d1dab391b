hexlens_layer(expr
    SOURCES allowance.cpp builtins.cpp character_functions.cpp dollar_text.cpp evaluator.cpp filter.cpp format.cpp lexer.cpp
        number_functions.cpp old_filter.cpp operators.cpp parser.cpp pattern.cpp pattern_syntax.cpp
        program.cpp scope.cpp string_format.cpp string_methods.cpp token_reader.cpp value.cpp typed_test.cpp
    USES hexlens_base)
