hexlens_layer(mcp QT gui SOURCES agent_context.cpp mcp_server.cpp tools.cpp USES hexlens_operations)
