// VASL's scenario information and shades.
#include "core/base/near_matches.h"
#include "core/base/typed_text.h"
#include "core/module/vasl_tools.h"
#include "core/play/hand/scenario_fields.h"
#include "core/play/hand/vasl_edits.h"
#include "core/play/planners.h"

namespace hexlens {
namespace {

void endPlayerTurn(ScenarioInfo& info)
{
    if (info.phasingSide != info.firstToMove)
        info.turn = QString::number(qint64{info.turn.toInt()} + 1);
    info.phasingSide = info.phasingSide == "Axis"_L1 ? u"Allied"_s : u"Axis"_s;
}

Result<void> setScenarioField(ScenarioInfo& info, const Module& module, const ScenarioField& field,
                              const QString& wanted)
{
    if (QLatin1StringView(field.key) == "turn"_L1 && folded(wanted) == ScenarioField::nextTurn) {
        endPlayerTurn(info);
        return {};
    }
    if (field.isOfWeather && !keepsWeather(module, info))
        return fail(Tr::tr("This version of VASL keeps no weather or night in its scenario information."));
    const Result<QString> value = field.accept(wanted);
    TRY(value);
    field.write(info, *value);
    return {};
}

/// What has changed, in English. It names the notes, and does not quote them.
QStringList newsBetween(const ScenarioInfo& before, const ScenarioInfo& after)
{
    QStringList news;
    for (const ScenarioField& field : ScenarioField::all()) {
        if (const QString value = field.read(after); value != field.read(before))
            news.append(QLatin1StringView(field.englishTitle)
                        + (field.choices.isEmpty() ? QString() : ": "_L1 + value));
    }
    return news;
}

/// Empty to turn it off.
Result<QString> shadeLevelNamed(const VaslShade& shade, const QString& wanted)
{
    QString word = folded(wanted).replace(u' ', u'_').replace(u'-', u'_');
    if (word == "off"_L1)
        return QString();
    QStringList words{u"off"_s};
    for (const VaslShade::Level& level : shade.levels) {
        if (words.emplaceBack(level.value.toLower()) == word)
            return level.value;
    }
    if (shade.levels.isEmpty() && words.emplaceBack(u"on"_s) == word)
        return word;
    return fail(
        Tr::tr("%1 cannot be \"%2\". Give one of: %3.").arg(shade.title, wanted, words.join(", "_L1)));
}

} // namespace

Result<QString> plan(Draft& draft, const order::SetScenario& order)
{
    TRY(checkVaslHas(draft.module().root(), "ScenInfo"));
    const ScenarioInfo before = draft.state().vasl.scenario.value_or(ScenarioInfo::ofNewGame());
    ScenarioInfo info = before;
    for (const ScenarioField& field : ScenarioField::all()) {
        if (const QString key = QLatin1StringView(field.key); order.values.contains(key))
            TRY(setScenarioField(info, draft.module(), field, order.values[key]));
    }
    if (const QString key = QLatin1StringView(ScenarioField::privateNotes); order.values.contains(key)) {
        const std::optional<PlayerId>& password = draft.viewpoint().password;
        if (!password)
            return fail(Tr::tr("Private and delayed notes belong to a player, and you gave no password."));
        info.privateNotes.insert(*password, order.values[key]);
    }
    if (!info.unread.isEmpty()
        && (info.notes != before.notes || info.privateNotes != before.privateNotes
            || info.conditions != before.conditions))
        return fail(Tr::tr("This game keeps its weather and notes in a layout that Hexlens does not know, so "
                           "they cannot be changed."));
    if (info.write() != before.write())
        draft.runOfVasl(info.write());
    if (const QStringList news = newsBetween(before, info); !news.isEmpty())
        draft.report(
            u"%1 changes the scenario information. %2"_s.arg(draft.editorName(), news.join("; "_L1)));
    return Tr::tr("Change the scenario information");
}

Result<QString> plan(Draft& draft, const order::SetShade& order)
{
    const MapDefinition* map = draft.module().vaslMap();
    const QList<VaslShade> shades = map != nullptr ? VaslShade::allOf(*map) : QList<VaslShade>();
    const auto shade = std::ranges::find(shades, folded(order.shade).replace(u' ', u'-').replace(u'_', u'-'),
                                         &VaslShade::word);
    const GlobalProperties& properties = draft.module().properties();
    if (shade == shades.end() || !properties.ofModule(shade->switchProperty)) {
        QStringList words;
        std::ranges::transform(shades, std::back_inserter(words), &VaslShade::word);
        return fail(Tr::tr("The module has no shade \"%1\".").arg(order.shade)
                    + didYouMean(order.shade, words));
    }
    const Result<QString> level = shadeLevelNamed(*shade, order.level);
    TRY(level);
    const bool isOn = !level->isEmpty();
    if (const std::optional<PropertyIndex> index = properties.ofModule(shade->levelProperty))
        draft.setGlobal(*index, isOn ? *level : VaslShade::noLevel);
    if (draft.hasCommands() || isOn != (draft.state().moduleProperty(shade->switchProperty) == "true"_L1)) {
        draft.runOfVasl(VaslNews::Switch{shade->switchProperty, isOn}.write().value_or(QString()));
        draft.report(u"%1 sets the shade for %2: %3"_s.arg(
            draft.editorName(), QString(shade->word).replace(u'-', u' '),
            isOn ? level->toLower().replace(u'_', u' ') : u"off"_s));
    }
    return Tr::tr("Set %1").arg(shade->title);
}

} // namespace hexlens
