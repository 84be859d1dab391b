#include "core/operations/pack/examples.h"

#include "core/base/language.h"
#include "core/base/near_matches.h"
#include "core/gamepack/model/json_text.h"
#include "core/operations/game_in_memory.h"
#include "core/render/module_pictures.h"
#include "core/session/apply_orders.h"

namespace hexlens::pack {
namespace {

/// An expected object may leave fields out, and null stands for one that must not be there.
QStringList mismatches(const QJsonValue& expected, const QJsonValue& found, const QString& place)
{
    QStringList all;
    if (expected.isObject() && found.isObject()) {
        for (const QString& key : expected.toObject().keys())
            all += mismatches(expected[key], found[key], place.isEmpty() ? key : place + u'.' + key);
        return all;
    }
    if (expected.isArray() && found.isArray() && expected.toArray().size() == found.toArray().size()) {
        for (qsizetype i = 0; i < expected.toArray().size(); ++i)
            all += mismatches(expected[i], found[i], u"%1[%2]"_s.arg(place, QString::number(i)));
        return all;
    }
    const QJsonValue actual = found.isUndefined() ? QJsonValue() : found;
    const std::optional<double> number = parseNumber(expected.toVariant().toString());
    const bool isNear = number && actual.isDouble() && std::abs(*number - actual.toDouble()) < 0.001;
    if (!isNear && expected != actual)
        all.append(Tr::tr("%1 should be %2, but is %3")
                       .arg(place, compactJson(expected), compactJson(actual).left(200)));
    return all;
}

Result<QJsonObject> answerOf(const Example& example, const Game& game, const Pack::Pointer& pack)
{
    QList<Operation> questions = allOperations();
    questions.removeIf([](const Operation& operation) { return !operation.servesExamples; });
    const auto question = std::ranges::find_if(questions, [&](const Operation& operation) {
        return operation.name == folded(example.ask)
               || (operation.tool && operation.tool->name == folded(example.ask));
    });
    if (question == questions.end())
        return fail(Tr::tr("\"ask\" must be one of: %1.").arg(namesOf(questions).join(", "_L1)));
    const Result<Game> start = Game::open(
        {.path = game.module->path(), .setup = example.setup, .module = game.module}, {measureImage});
    TRY(start);
    const Result<Session> session =
        applyOrders(Session(*start), start->timeline.stepCount(), {}, example.orders);
    TRY(session);
    // An example is held against the English that the JSON has for everyone.
    const Untranslated english;
    const Result<Answer> answer = GameInMemory(session->game(), pack).ask(*question, example.with);
    TRY(answer);
    return answer->json;
}

/// Why the calculator's answer is not the example's; empty if it is.
QString runExample(const Example& example, const Game& game, const Pack::Pointer& pack)
{
    if (example.expect.isEmpty())
        return Tr::tr("the example expects nothing.");
    const Result<QJsonObject> answer = answerOf(example, game, pack);
    if (!answer)
        return answer.error().message;
    for (const QString& key : example.expect.keys()) {
        if (!answer->contains(key) && example.expect[key].isNull())
            return Tr::tr("the answer has no field \"%1\".").arg(key) + didYouMean(key, answer->keys());
    }
    return mismatches(example.expect, *answer, {}).mid(0, 5).join("; "_L1);
}

} // namespace

Result<PackCheck> checkPack(const PackFolder& folder, const Game& game, const Progress& progress)
{
    return PackCheck::of(folder, game, runExample, progress);
}

} // namespace hexlens::pack
