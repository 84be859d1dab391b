# A new operation needs no line here: it is a file, and a line in operation.h.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
hexlens_layer(operations QT gui UNHURRIED SOURCES ${sources} USES hexlens_animation hexlens_design hexlens_gamepack hexlens_net
    PRIVATE Qt6::Concurrent)
