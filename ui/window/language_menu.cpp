#include "ui/window/language_menu.h"

#include "core/base/language.h"
#include "core/module/translation.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>

namespace hexlens {
namespace {

/// In that language, so that it can be found from one that the user cannot read.
QString nativeNameOf(const QString& language)
{
    const QLocale locale(language);
    const QString name = locale.language() == QLocale::English ? u"English"_s : locale.nativeLanguageName();
    return locale.toUpper(name.left(1)) + name.mid(1);
}

void fillLanguageMenu(QMenu* menu, QActionGroup* choices, const Module& module)
{
    menu->clear();
    const QString chosen = Language::setting();
    const auto add = [&](const QString& language, const QString& text) {
        QAction* action = choices->addAction(menu->addAction(text));
        action->setObjectName("language_"_L1 + language);
        action->setData(language);
        action->setCheckable(true);
        action->setChecked(language == chosen);
    };
    add({}, Tr::tr("As the &System", "a language"));
    QStringList listed = Language::available();
    for (const QString& language : std::as_const(listed))
        add(language, nativeNameOf(language));
    for (const QString& language : translationsOf(module.root()) + QStringList{chosen}) {
        if (QLocale(language).language() != QLocale::C && !listed.contains(language)
            && (language == chosen || !Language::available().contains(language.section(u'_', 0, 0))))
            //: %1 is the name of a language
            add(listed.emplaceBack(language), Tr::tr("%1 (modules' texts only)").arg(nativeNameOf(language)));
    }
    menu->addSeparator();
    menu->addAction(Language::credit())->setEnabled(false);
}

} // namespace

void addLanguageMenu(QMenu* parent, const Desk& desk)
{
    QMenu* menu = parent->addMenu(Tr::tr("Lan&guage"));
    menu->setObjectName("languageMenu"_L1);
    auto* choices = new QActionGroup(menu);
    QObject::connect(choices, &QActionGroup::triggered, menu, [window = desk.window](QAction* choice) {
        const QString language = choice->data().toString();
        if (language == Language::setting())
            return;
        Language::changeSetting(language);
        plainMessageBox(QMessageBox::Information,
                        Tr::tr("The language changes when Hexlens is next started."), window)
            ->open();
    });
    const auto fill = [=, document = desk.document] {
        fillLanguageMenu(menu, choices, *document->game()->module);
    };
    QObject::connect(desk.document, &Document::changed, menu, [fill](ChangeSet what) {
        if (what.testFlag(Change::Game))
            fill();
    });
    fill();
}

} // namespace hexlens
