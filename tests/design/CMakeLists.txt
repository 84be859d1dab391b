hexlens_tests(design
    SOURCES design_orders_test.cpp drafting.cpp faults_test.cpp module_diff_test.cpp module_laws_test.cpp
        module_writing_test.cpp piece_import_test.cpp renaming_test.cpp
    USES hexlens_design hexlens_test_games)
