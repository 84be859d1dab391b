#include "core/base/language.h"

#include "core/base/settings.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

#include <utility>

namespace hexlens {
namespace {

constexpr auto languageKey = "language"_L1;
constexpr auto catalogueFolder = ":/i18n"_L1;
constexpr auto englishPlurals = "hexlens_en"_L1;

bool& staysUntranslated()
{
    thread_local bool stays = false;
    return stays;
}

class YieldingTranslator final : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        return staysUntranslated() ? QString()
                                   : QTranslator::translate(context, source, disambiguation, count);
    }
};

} // namespace

Language::Language(const QLocale& locale)
{
    QLocale::setDefault(locale);
    install(englishPlurals, catalogueFolder);
    // Qt's own search would put a second choice that fits exactly before a first that has a country.
    for (QString name : locale.uiLanguages()) {
        name.replace(u'-', u'_');
        if (install("hexlens_"_L1 + name, catalogueFolder)) {
            install("qtbase_"_L1 + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            break;
        }
    }
}

Language::~Language()
{
    QLocale::setDefault(m_previous);
}

bool Language::install(const QString& catalogue, const QString& folder)
{
    std::unique_ptr<QTranslator> translator = catalogue == englishPlurals
                                                  ? std::make_unique<QTranslator>()
                                                  : std::make_unique<YieldingTranslator>();
    if (!translator->load(catalogue, folder))
        return false;
    QCoreApplication::installTranslator(m_translators.emplace_back(std::move(translator)).get());
    return true;
}

Result<QLocale> Language::localeFor(const QString& name)
{
    QLocale system = QLocale::system();
    const QString wanted = name.isEmpty() ? setting() : name;
    const QLocale locale(wanted);
    // A later Qt takes some names that are no language for English.
    if (locale.language() != QLocale::C && !wanted.isEmpty() && wanted.front().isLetter()) {
        // A bare language keeps the user's country, for dates and spelling.
        const bool isBare = wanted == QLocale::languageToCode(system.language());
        return isBare ? QLocale(system.name()) : locale;
    }
    if (name.isEmpty() || name == "system"_L1)
        return system;
    return fail(
        Tr::tr("There is no language \"%1\". Give a code such as en, fr or de, or \"system\".").arg(name));
}

QStringList Language::available()
{
    QStringList names{u"en"_s};
    for (const QFileInfo& catalogue : QDir(catalogueFolder).entryInfoList(QDir::Files, QDir::Name))
        names.append(catalogue.baseName().section(u'_', 1, 1));
    names.removeDuplicates();
    return names;
}

QString Language::setting()
{
    return Settings().value(languageKey).toString();
}

void Language::changeSetting(const QString& name)
{
    Settings().setValue(languageKey, name);
}

QString Language::credit()
{
    //: "Model-made": made by a language model, and not checked by a native speaker.
    return Tr::tr("The French and German translations are model-made.");
}

Untranslated::Untranslated() : m_wasInForce(std::exchange(staysUntranslated(), true)) {}

Untranslated::~Untranslated()
{
    staysUntranslated() = m_wasInForce;
}

bool Untranslated::isInForce()
{
    return staysUntranslated();
}

} // namespace hexlens
