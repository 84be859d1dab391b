target_sources(hexlens_cli PRIVATE mcp.cpp pack.cpp pack_options.cpp questions.cpp rules.cpp verbs.cpp)
target_link_libraries(hexlens_cli PRIVATE hexlens_pack)
