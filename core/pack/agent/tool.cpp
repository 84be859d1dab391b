#include "core/pack/agent/tool.h"

namespace hexlens::pack {

QList<Tool> allTools()
{
    return gameTools() << pictureTool() << applyTool() << ruleTools() << packTools();
}

QList<Parameter> positionParameters()
{
    using enum Parameter::Type;
    return {{"file", Text,
             Tr::tr("A log, a save, a folder of logs, or the module for a new game. \"files\" lists them."),
             true},
            {"setup", Text, Tr::tr("With the module as the file: one of its scenarios.")},
            {"step", WholeNumber, Tr::tr("The state after so many steps of a log. The default is its end.")}};
}

Parameter jsonParameter()
{
    return {"json", Parameter::Type::Flag, Tr::tr("Answer in JSON, which is longer.")};
}

Parameter offsetParameter()
{
    return {"offset", Parameter::Type::WholeNumber, Tr::tr("Where to go on in a long answer.")};
}

Answer paged(const QString& text, const Arguments& arguments)
{
    constexpr qsizetype pageLength = 16'000;
    const qsizetype start = std::clamp<qsizetype>(arguments.wholeNumber("offset"), 0, text.size());
    if (text.size() - start <= pageLength)
        return {text.sliced(start)};
    const qsizetype lineEnd = text.lastIndexOf(u'\n', start + pageLength) + 1;
    const qsizetype end = lineEnd > start + pageLength / 2 ? lineEnd : start + pageLength;
    return {text.sliced(start, end - start)
            + Tr::tr("… (%1 characters in all; go on with offset %2)").arg(text.size()).arg(end)};
}

} // namespace hexlens::pack
