hexlens_tests(codec SOURCES save_file_test.cpp sequence_test.cpp USES hexlens_codec)
