#include "core/play/hand/scenario_fields.h"

namespace hexlens {
namespace {

QStringList numbersFrom(int least, int most)
{
    QStringList numbers;
    for (int number = least; number <= most; ++number)
        numbers.append(QString::number(number));
    return numbers;
}

/// Gives the information a weather, if it has none.
ScenarioInfo::Weather& weatherOf(ScenarioInfo& info)
{
    if (!std::holds_alternative<ScenarioInfo::Weather>(info.conditions))
        info.conditions = ScenarioInfo::Weather{};
    return std::get<ScenarioInfo::Weather>(info.conditions);
}

ScenarioField textField(const char* key, const char* title, const QStringList& choices, bool isOfWeather,
                        const std::function<QString&(ScenarioInfo&)>& at)
{
    return {key,
            title,
            choices,
            isOfWeather,
            [at](ScenarioInfo info) { return at(info); },
            [at](ScenarioInfo& info, const QString& value) { at(info) = value; }};
}

ScenarioField ownField(const char* key, const char* title, const QStringList& choices,
                       QString ScenarioInfo::* member)
{
    return textField(key, title, choices, false, std::mem_fn(member));
}

ScenarioField sideField(const char* key, const char* title, const QStringList& choices,
                        ScenarioInfo::Side ScenarioInfo::* side, QString ScenarioInfo::Side::* member)
{
    return textField(key, title, QStringList{u"?"_s} + choices, false,
                     [=](ScenarioInfo& info) -> QString& { return info.*side.*member; });
}

ScenarioField weatherField(const char* key, const char* title, const QStringList& choices,
                           QString ScenarioInfo::Weather::* member)
{
    return textField(key, title, choices, true,
                     [=](ScenarioInfo& info) -> QString& { return weatherOf(info).*member; });
}

} // namespace

const QList<ScenarioField>& ScenarioField::all()
{
    using Info = ScenarioInfo;
    static const QStringList sides{u"Axis"_s, u"Allied"_s};
    static const QStringList traps{u"A"_s, u"B"_s, u"C"_s};
    static const QList<ScenarioField> fields{
        ownField("moves_first", QT_TRANSLATE_NOOP("hexlens::Tr", "Moves first"), sides, &Info::firstToMove),
        ownField("turn", QT_TRANSLATE_NOOP("hexlens::Tr", "Turn"), numbersFrom(1, 99), &Info::turn),
        ownField("player", QT_TRANSLATE_NOOP("hexlens::Tr", "Player turn"), sides, &Info::phasingSide),
        sideField("axis_elr", QT_TRANSLATE_NOOP("hexlens::Tr", "Axis ELR"), numbersFrom(0, 5), &Info::axis,
                  &Info::Side::elr),
        sideField("axis_san", QT_TRANSLATE_NOOP("hexlens::Tr", "Axis SAN"), numbersFrom(0, 7), &Info::axis,
                  &Info::Side::sniperNumber),
        sideField("axis_booby_traps", QT_TRANSLATE_NOOP("hexlens::Tr", "Axis booby traps"), traps,
                  &Info::axis, &Info::Side::boobyTraps),
        sideField("allied_elr", QT_TRANSLATE_NOOP("hexlens::Tr", "Allied ELR"), numbersFrom(0, 5),
                  &Info::allied, &Info::Side::elr),
        sideField("allied_san", QT_TRANSLATE_NOOP("hexlens::Tr", "Allied SAN"), numbersFrom(0, 7),
                  &Info::allied, &Info::Side::sniperNumber),
        sideField("allied_booby_traps", QT_TRANSLATE_NOOP("hexlens::Tr", "Allied booby traps"), traps,
                  &Info::allied, &Info::Side::boobyTraps),
        weatherField("weather", QT_TRANSLATE_NOOP("hexlens::Tr", "Weather"),
                     {u"Clear"_s, u"Clear & Gusty"_s, u"Overcast"_s, u"Fog & Mist"_s, u"Mud"_s,
                      u"Mud & Overcast"_s, u"Snow"_s, u"Heavy Rain"_s, u"Mud & Heavy Rain"_s},
                     &Info::Weather::sky),
        weatherField("ec", QT_TRANSLATE_NOOP("hexlens::Tr", "EC DRM"), numbersFrom(-3, 2),
                     &Info::Weather::ground),
        weatherField("wind", QT_TRANSLATE_NOOP("hexlens::Tr", "Wind"),
                     {u"None"_s, u"Mild Breeze"_s, u"Heavy Winds"_s}, &Info::Weather::windForce),
        weatherField("wind_direction", QT_TRANSLATE_NOOP("hexlens::Tr", "Wind direction"),
                     QStringList{u"None"_s} + numbersFrom(1, 6), &Info::Weather::windDirection),
        {"night",
         QT_TRANSLATE_NOOP("hexlens::Tr", "Night"),
         {u"No"_s, u"Yes"_s},
         true,
         [](Info info) { return weatherOf(info).isNight ? u"Yes"_s : u"No"_s; },
         [](Info& info, const QString& value) { weatherOf(info).isNight = value == "Yes"_L1; }},
        {"nvr", QT_TRANSLATE_NOOP("hexlens::Tr", "NVR"), numbersFrom(0, 6), true,
         [](Info info) { return QString::number(weatherOf(info).nightRange); },
         [](Info& info, const QString& value) { weatherOf(info).nightRange = value.toInt(); }},
        ownField("notes", QT_TRANSLATE_NOOP("hexlens::Tr", "Notes"), {}, &Info::notes)};
    return fields;
}

Result<QString> ScenarioField::accept(const QString& value) const
{
    if (choices.isEmpty())
        return QString(value).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    static const QHash<QString, QString> flags{{u"true"_s, u"Yes"_s}, {u"false"_s, u"No"_s}};
    const QString wanted = flags.value(value.trimmed().toLower(), value.simplified());
    for (const QString& choice : choices) {
        if (choice.compare(wanted, Qt::CaseInsensitive) == 0)
            return choice;
    }
    constexpr qsizetype mostListed = 12;
    return fail(Tr::tr("%1 cannot be \"%2\". Give one of: %3.")
                    .arg(title(), value,
                         choices.size() > mostListed ? choices.first() + u" … "_s + choices.last()
                                                     : choices.join(", "_L1)));
}

bool keepsWeather(const Module& module, const ScenarioInfo& info)
{
    return std::holds_alternative<ScenarioInfo::Weather>(info.conditions)
           || module.assets().contains(u"IlluminationCounterMetaData.xml"_s);
}

} // namespace hexlens
