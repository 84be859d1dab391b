#include "core/operations/operation.h"

namespace hexlens {

Parameter fileParameter(const QString& description)
{
    return {"file", Parameter::Type::Files, description};
}

Parameter setupParameter()
{
    return {"setup", Parameter::Type::Text, u"With the module as the file: one of its set-ups."_s};
}

Parameter stepParameter()
{
    return {"step", Parameter::Type::Step,
            u"The state after so many steps of a log. The default is its end."_s};
}

Parameter jsonParameter()
{
    return flagParameter("json", u"Answer in JSON, which is longer."_s);
}

Parameter outputParameter(const QString& description)
{
    return {"output", Parameter::Type::Text, description};
}

QList<Parameter> gameParameters()
{
    return {fileParameter(
                u"A log, a save, a folder of logs, or the module for a new game. \"files\" lists them."_s)
                .required(),
            setupParameter(), stepParameter()};
}

Parameter mapParameter(const QString& description)
{
    return textParameter("map", description, u"NAME"_s);
}

Parameter packParameter()
{
    return textParameter("pack",
                         Tr::tr("The game pack. The default is NAME_pack beside the module NAME.vmod."),
                         u"DIR"_s)
        .only(Parameter::Offer::ToVerb);
}

QList<Operation> allOperations()
{
#define HEXLENS_MAKE_OPERATION(space, name) space::name##Operation(),
    return {HEXLENS_OPERATIONS(HEXLENS_MAKE_OPERATION)};
}

} // namespace hexlens
