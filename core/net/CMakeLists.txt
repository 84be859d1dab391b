hexlens_layer(net QT gui UNHURRIED SOURCES address.cpp line_socket.cpp link.cpp server.cpp USES hexlens_live Qt6::Network)
