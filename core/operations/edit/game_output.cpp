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

Result<void> writeGame(const Call& call, SafeWriter writer, const QString& path, const QByteArray& bytes,
                       SafeWriter::Backup backup)
{
    const Result<SafeWriter::Outcome> outcome =
        call.whileWriting([&] { return writer.write(path, bytes, SafeWriter::IfChanged::Refuse, backup); });
    TRY(outcome);
    if (outcome->isRefusedAsChanged)
        return fail(
            Tr::tr("%1 was changed by another program meanwhile, and was not overwritten.").arg(path));
    if (!outcome->backup.isEmpty())
        call.remark(Tr::tr("The old file is kept as %1.").arg(outcome->backup));
    return {};
}

Result<Answer> answerByWriting(const Call& call, SafeWriter writer, const Result<QByteArray>& bytes)
{
    TRY(bytes);
    TRY(writeGame(call, std::move(writer), call.text("output"), *bytes, SafeWriter::Backup::Keep));
    return Answer{.json = {{"file"_L1, call.text("output")}}};
}

} // namespace hexlens::operations
