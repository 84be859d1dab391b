#pragma once

#include "app/mcp/agent_context.h"
#include "core/operations/operation.h"

/// The operations as the MCP server offers them.
namespace hexlens {

struct Tool {
    QString name;
    ToolForm form;
    Operation operation;
    QList<Parameter> parameters;

    /// Its entry in the result of `tools/list`.
    QJsonObject listing() const;
    /// The result of `tools/call`. A wrong argument is the tool's error and not the protocol's, so that the
    /// model gets to read it.
    QJsonObject call(AgentContext& context, QJsonObject given) const;
};

QList<Tool> allTools();
/// Every tool has it.
Parameter offsetParameter();
/// The result of a call that has failed.
QJsonObject toolError(const QString& message);

} // namespace hexlens
