hexlens_tests(archive SOURCES archive_test.cpp USES hexlens_archive)
