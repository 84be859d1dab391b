#include "core/game/open_options.h"

#include "core/base/java.h"

namespace hexlens {

QList<QCommandLineOption> openingOptions()
{
    return {
        {u"module"_s, Tr::tr("The module. Without this, it is found by its name."), u"FILE"_s},
        {u"boards"_s, Tr::tr("VASL's boards. The default is \"boards\" beside the module."), u"DIR"_s},
        {u"extensions"_s, Tr::tr("A folder of extensions, beside the module's own."), u"DIR"_s},
        {u"any-module"_s, Tr::tr("Go on even if the save belongs to a module of another name.")},
        {u"setup"_s, Tr::tr("For a module: open this predefined set-up."), u"NAME"_s},
        {u"step"_s, Tr::tr("For a log: the state after N steps, or at the \"end\"."), u"N"_s},
        {u"referee"_s, Tr::tr("Show every secret. Without this, you see what the player whose password is in "
                              "HEXLENS_PASSWORD sees, or else what an observer does.")},
    };
}

QCommandLineOption sampleOption()
{
    return {u"sample"_s, Tr::tr("Open the sample game.")};
}

QCommandLineOption languageOption()
{
    return {u"language"_s,
            Tr::tr("The language of the text. Without this, the setting or the system decides."),
            u"en|fr|de|system"_s};
}

OpenRequest openRequestOf(const QCommandLineParser& parser, const QStringList& paths)
{
    return {paths.value(0),
            paths.mid(1),
            parser.value(u"module"_s),
            parser.value(u"setup"_s),
            parser.isSet(u"any-module"_s),
            nullptr,
            parser.value(u"boards"_s),
            parser.value(u"extensions"_s)};
}

Viewpoint viewpointOf(const QCommandLineParser& parser)
{
    const QString password = qEnvironmentVariable("HEXLENS_PASSWORD");
    return {password.isEmpty() ? std::nullopt : std::optional(PlayerId(password)),
            parser.isSet(u"referee"_s)};
}

Result<qsizetype> parseStep(const QString& text, const Timeline& timeline)
{
    if (text.trimmed().compare("end"_L1, Qt::CaseInsensitive) == 0)
        return timeline.stepCount();
    const std::optional<int> step = java::parseInt(text.trimmed());
    if (!step || *step < 0 || *step > timeline.stepCount())
        return fail(Tr::tr("There is no step \"%1\". Give a number from 0 to %2, or \"end\".")
                        .arg(text, QString::number(timeline.stepCount())));
    return *step;
}

} // namespace hexlens
