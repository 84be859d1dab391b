#pragma once

#include "core/pack/agent/desk.h"

namespace hexlens::pack {

/// Only models read what the tools say, so it is not translated.
struct Tool {
    enum class Effect : std::uint8_t { Reads, Adds, Replaces };

    QString name;
    QString description;
    QList<Parameter> parameters;
    std::function<Result<Answer>(Desk& desk, const Arguments& arguments)> run;
    Effect effect = Effect::Reads;
};

/// In the order in which they are listed.
QList<Tool> allTools();

QList<Tool> gameTools();
QList<Tool> packTools();
QList<Tool> ruleTools();
Tool pieceTool();
Tool pictureTool();
Tool applyTool();

/// `file`, `setup` and `step`, as `Desk::position` reads them.
QList<Parameter> positionParameters();
Parameter jsonParameter();
Parameter offsetParameter();
/// A long text in parts, from the argument `offset`.
Answer paged(const QString& text, const Arguments& arguments);

} // namespace hexlens::pack
