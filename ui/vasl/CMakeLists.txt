target_sources(hexlens_ui PRIVATE vasl_tools.cpp)
