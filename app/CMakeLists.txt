add_subdirectory(mcp)
add_subdirectory(cli)
add_subdirectory(gui)
add_subdirectory(manual)
