target_sources(hexlens_cli PRIVATE hexes.cpp line_pairs.cpp los.cpp opened_field.cpp verbs.cpp visible.cpp)
target_link_libraries(hexlens_cli PRIVATE hexlens_vasl)
