#include "app/cli/operation_verb.h"

#include "app/cli/shell_context.h"
#include "app/cli/terminal.h"
#include "core/archive/files.h"
#include "core/play/order_reader.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QImage>

namespace hexlens {
namespace {

QString withExample(const QString& message, const Verb& verb)
{
    return message + u' ' + Tr::tr("Example: hexlens-cli %1 %2").arg(verb.name, verb.example);
}

Result<QJsonValue> ordersIn(const QString& path, Context& context)
{
    const Result<QString> text = context.readText(path);
    TRY(text);
    const Result<QJsonArray> orders = parseOrders(*text);
    if (!orders)
        return fail(orders.error().in(path));
    return *orders;
}

/// Undefined if the call does not give it.
Result<QJsonValue> valueOf(const Parameter& parameter, const QCommandLineParser& parser,
                           const QStringList& operands, Context& context)
{
    using enum Parameter::Type;
    const bool takesOperands = parameter.type == Files || parameter.type == Words;
    const QString option = optionName(parameter);
    if (takesOperands ? operands.isEmpty() : !parser.isSet(option))
        return QJsonValue(QJsonValue::Undefined);
    switch (parameter.type) {
    case Files: return QJsonArray::fromStringList(operands);
    case Words: return operands.join(u' ');
    case Flag: return true;
    case Repeated: return QJsonArray::fromStringList(parser.values(option));
    case Orders: return ordersIn(parser.value(option), context);
    default: return parser.value(option);
    }
}

Result<QJsonObject> givenArguments(const Operation& operation, const QCommandLineParser& parser,
                                   const QStringList& operands, Context& context)
{
    QJsonObject given;
    for (const Parameter& parameter : verbParameters(operation)) {
        const Result<QJsonValue> value = valueOf(parameter, parser, operands, context);
        TRY(value);
        given.insert(QLatin1StringView(parameter.name), *value);
    }
    return given;
}

QByteArray bytesOf(const Answer& answer, bool asJson)
{
    if (!answer.fileType.isEmpty())
        return answer.file;
    if (!asJson)
        return textForTerminal(answer.text);
    QByteArray lines;
    for (const QJsonObject& row : answer.json.isEmpty() ? answer.rows : QList{answer.json})
        lines += jsonForTerminal(row) + '\n';
    return lines;
}

/// A picture gets the format that its name promises.
Result<QByteArray> inFormatOf(const QString& path, const QByteArray& bytes)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!bytes.startsWith("\x89PNG")
        || !QStringList{u"jpg"_s, u"jpeg"_s, u"webp"_s, u"bmp"_s, u"tif"_s, u"tiff"_s}.contains(suffix))
        return bytes;
    QBuffer converted;
    if (!QImage::fromData(bytes).save(&converted, qPrintable(suffix), 90))
        return fail(
            Tr::tr("This picture cannot be written as %1. Choose a name that ends in .png.").arg(suffix));
    return converted.data();
}

Result<void> printResults(QIODevice& results)
{
    QFile out;
    if (!out.open(stdout, QIODevice::WriteOnly) || !copyRest(results, out) || !out.flush())
        return fail(Tr::tr("Cannot write the results: %1").arg(out.errorString()));
    return {};
}

Result<void> deliver(QByteArray bytes, const Operation& operation, const Call& call)
{
    const bool hasWrittenOutput = std::ranges::any_of(operation.parameters, [](const Parameter& parameter) {
        return qstrcmp(parameter.name, "output") == 0;
    });
    if (call.text("output", u"-"_s) != u'-' && !hasWrittenOutput) {
        if (bytes.isEmpty() && !call.wantsJson())
            return {};
        const Result<QByteArray> stored = inFormatOf(call.text("output"), bytes);
        TRY(stored);
        return call.context().writeResult(call.text("output"), *stored);
    }
    // Only a spreadsheet needs the mark, and it would spoil the first heading for a script.
    if (const QByteArrayView mark("\xef\xbb\xbf"); bytes.startsWith(mark))
        bytes.remove(0, mark.size());
    return printResults(*readerOf(bytes));
}

Result<void> deliver(QIODevice& spool, const Call& call, ShellContext& context)
{
    const QString output = call.text("output", u"-"_s);
    return output == u'-' ? printResults(spool) : context.writeResult(output, spool);
}

} // namespace

Exit runOperation(const Verb& verb, const QCommandLineParser& parser, Supervisor& supervisor)
{
    const auto endWith = [&](Exit exit, const QString& message) {
        supervisor.status().say(message);
        return exit;
    };
    ShellContext context(parser, supervisor);
    QStringList operands = context.operands();
    if (verb.needsFile && operands.isEmpty())
        return endWith(Exit::WrongCall,
                       Tr::tr("%1 needs a file. Example: hexlens-cli %1 %2").arg(verb.name, verb.example));
    const QStringList actions = verb.actions();
    if (!actions.isEmpty() && !actions.contains(operands.value(0)))
        return endWith(
            Exit::WrongCall,
            withExample(Tr::tr("After \"%1\" comes one of: %2.").arg(verb.name, actions.join(", "_L1)),
                        verb));
    const Operation& operation =
        verb.operations[actions.isEmpty() ? 0 : actions.indexOf(operands.takeFirst())];

    const Result<QJsonObject> given = givenArguments(operation, parser, operands, context);
    if (!given)
        return endWith(Exit::Failure, given.error().message);
    Result<Arguments> arguments = Arguments::read(*given, verbParameters(operation));
    if (!arguments)
        return endWith(Exit::WrongCall, withExample(arguments.error().message, verb));
    Call call(context, std::move(*arguments), operation.defaultStep);
    const Result<Answer> answer = operation.run(call);
    supervisor.endIfInterrupted();
    if (!answer)
        return endWith(call.isWrongCall() || context.isWrongCall() ? Exit::WrongCall : Exit::Failure,
                       answer.error().message);
    supervisor.status().endTask();
    if (const Result<void> delivered =
            answer->spool
                ? deliver(*answer->spool, call, context)
                : deliver(bytesOf(*answer, call.wantsJson() || verb.alwaysPrintsJson), operation, call);
        !delivered)
        return endWith(Exit::Failure, delivered.error().message);
    if (!answer->failure.isEmpty())
        return endWith(Exit::Failure, answer->failure);
    return answer->findsFault ? Exit::Failure : Exit::Success;
}

} // namespace hexlens
