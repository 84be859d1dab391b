hexlens_tests(boards
    SOURCES board_layout_test.cpp board_picture_test.cpp ruler_test.cpp vasl_corpus_test.cpp vasl_pieces_test.cpp
        vasl_secrets_test.cpp vasl_tools_test.cpp ../../play/table.cpp
    USES hexlens_test_games hexlens_session)
add_subdirectory(window)
