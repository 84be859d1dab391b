hexlens_tests(editor
    SOURCES editor_test.cpp ../../play/table.cpp
    USES hexlens_test_games hexlens_ui)
