#include "core/operations/edit/game_output.h"

namespace hexlens::operations {

Parameter vassal37Parameter()
{
    return flagParameter("for-3.7", Tr::tr("Convert a file of VASSAL 3.8 or later, so that 3.7 opens it."))
        .only(Parameter::Offer::ToVerb);
}

Audience audienceOf(const Call& call)
{
    return call.flag("for-3.7") ? Audience::Vassal37 : Audience::AsRead;
}

GameOutput::GameOutput(const Call& call, QString path) : m_call(&call), m_path(std::move(path))
{
    m_writer.watch(m_path);
}

GameOutput GameOutput::forModule(const Call& call, const QString& path)
{
    GameOutput output(call, {});
    output.m_path = path;
    output.m_writer = SafeWriter::forModule({}, {});
    output.m_writer.watch(path);
    return output;
}

Result<void> GameOutput::write(const QByteArray& bytes, SafeWriter::Backup backup)
{
    const Result<SafeWriter::Outcome> outcome = m_call->whileWriting(
        [&] { return m_writer.write(m_path, bytes, SafeWriter::IfChanged::Refuse, backup); });
    TRY(outcome);
    if (outcome->isRefusedAsChanged)
        return fail(
            Tr::tr("%1 was changed by another program meanwhile, and was not overwritten.").arg(m_path));
    if (!outcome->backup.isEmpty())
        m_call->remark(Tr::tr("The old file is kept as %1.").arg(outcome->backup));
    return {};
}

Result<Answer> GameOutput::answerWith(const Result<QByteArray>& bytes)
{
    TRY(bytes);
    TRY(write(*bytes));
    return Answer{.json = {{"file"_L1, m_path}}};
}

} // namespace hexlens::operations
