#include "core/pack/agent/tool.h"

#include "core/base/language.h"

namespace hexlens::pack {

QList<Tool> allTools()
{
    const Untranslated english; // the questions are also verbs, whose help is translated
    return gameTools() << pictureTool() << applyTool() << ruleTools() << packTools();
}

QList<Parameter> positionParameters()
{
    using enum Parameter::Type;
    return {{"file", Text,
             u"A log, a save, a folder of logs, or the module for a new game. \"files\" lists them."_s, true},
            {"setup", Text, u"With the module as the file: one of its scenarios."_s},
            {"step", WholeNumber, u"The state after so many steps of a log. The default is its end."_s}};
}

Parameter jsonParameter()
{
    return {"json", Parameter::Type::Flag, u"Answer in JSON, which is longer."_s};
}

Parameter offsetParameter()
{
    return {"offset", Parameter::Type::WholeNumber, u"Where to go on in a long answer."_s};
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
            + u"… (%1 characters in all; go on with offset %2)"_s.arg(text.size()).arg(end)};
}

} // namespace hexlens::pack
