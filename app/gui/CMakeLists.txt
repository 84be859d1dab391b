add_executable(hexlens WIN32 main.cpp system_desktop.cpp)
target_link_libraries(hexlens PRIVATE hexlens_ui hexlens_resources hexlens_translations Qt6::Multimedia qt6keychain)
target_compile_definitions(hexlens PRIVATE HEXLENS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(hexlens REUSE_FROM hexlens_pch_widgets)
