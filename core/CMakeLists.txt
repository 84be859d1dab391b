add_subdirectory(base)
add_subdirectory(archive)
add_subdirectory(codec)
