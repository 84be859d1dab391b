#pragma once

#include "core/base/result.h"

#include <QLocale>

#include <memory>
#include <vector>

class QTranslator;

namespace hexlens {

/// Puts text for people into a language for as long as it lives: ours, Qt's, and by way of the
/// default locale that of each module that is loaded meanwhile. What has no translation stays English.
class Language {
public:
    /// `QLocale::c()` gives the English that programs rely on.
    explicit Language(const QLocale& locale);
    ~Language();
    Q_DISABLE_COPY_MOVE(Language)

    /// For a name such as `fr` or `pt_BR`, or `system`. With no name, the setting decides.
    static Result<QLocale> localeFor(const QString& name);
    /// The names of the languages that Hexlens itself speaks, English first.
    static QStringList available();
    /// Empty to follow the system.
    static QString setting();
    static void changeSetting(const QString& name);
    /// Says who made the translations.
    static QString credit();

private:
    bool install(const QString& catalogue, const QString& folder);

    QLocale m_previous;
    std::vector<std::unique_ptr<QTranslator>> m_translators;
};

/// While one lives, its thread makes text as for `QLocale::c()`. For what goes into files and JSON.
class Untranslated {
public:
    Untranslated();
    ~Untranslated();
    Q_DISABLE_COPY_MOVE(Untranslated)

    static bool isInForce();

private:
    bool m_wasInForce;
};

} // namespace hexlens
