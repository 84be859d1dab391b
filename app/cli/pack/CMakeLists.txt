target_sources(hexlens-cli PRIVATE mcp.cpp pack.cpp pack_options.cpp questions.cpp rules.cpp verbs.cpp)
target_link_libraries(hexlens-cli PRIVATE hexlens_pack)
