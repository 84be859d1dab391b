#include "core/operations/game_in_memory.h"

namespace hexlens {

Result<Answer> GameInMemory::ask(const Operation& operation, const QJsonObject& given)
{
    QList<Parameter> parameters = operation.parameters;
    const QList<Parameter> ofFiles = gameParameters() << packParameter();
    parameters.removeIf([&](const Parameter& parameter) {
        return std::ranges::any_of(
            ofFiles, [&](const Parameter& other) { return qstrcmp(other.name, parameter.name) == 0; });
    });
    Result<Arguments> arguments = Arguments::read(given, parameters);
    TRY(arguments);
    Call call(*this, std::move(*arguments), operation.defaultStep);
    return operation.run(call);
}

Result<Game> GameInMemory::open(OpenRequest request)
{
    if (!request.path.isEmpty())
        return fail(Tr::tr("\"since\" must be a step."));
    return m_game;
}

Result<pack::PackFolder> GameInMemory::packFolder(const Module* /*module*/)
{
    return pack::PackFolder::beside(m_game.module->path());
}

} // namespace hexlens
