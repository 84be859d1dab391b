#pragma once

#include "tests/support/games.h"
#include "ui/main_window.h"
#include "ui/widgets/row_view.h"

#include <QDialog>
#include <QTemporaryDir>

namespace hexlens::test {

/// The real window, with fresh settings and a folder that holds a copy of the sample game.
/// It is worked by mouse and key events, as a user would.
class Window {
public:
    enum class Settings : std::uint8_t { Fresh, Kept };

    explicit Window(Settings settings = Settings::Fresh, const Desktop& desktop = {});

    QString path(const QString& name) const { return m_folder.filePath(name); }
    MainWindow& main() { return m_window; }
    Document& document() { return m_window.document(); }
    /// The active one.
    MapPane& pane() { return m_window.panes().active(); }
    MapView& map() { return pane().view(); }

    /// Drops the files on the window, and waits until the board is drawn.
    void open(const QStringList& paths);
    void openSample(const QString& suffix = QStringLiteral("vsav"))
    {
        open({path("millers-ford."_L1 + suffix)});
    }
    /// In the Edit workspace, which has all panels.
    void editSample(const QString& suffix = QStringLiteral("vsav"))
    {
        openSample(suffix);
        enter(Workspace::Edit);
    }
    /// A save of the module "Test" with these components, in which Rosa (pw-red) plays Red.
    void openMade(const QByteArray& components, const QList<QByteArray>& commands,
                  const QList<ZipEntry>& files = {}, const QList<QList<QByteArray>>& steps = {});
    void drop(const QStringList& paths);
    void waitForBoard();

    template <typename T>
    T* find(const char* name = nullptr)
    {
        T* found = m_window.findChild<T*>(name ? QString::fromLatin1(name) : QString());
        if (!found)
            failTest(u"the window has no %1 \"%2\""_s.arg(QLatin1StringView(T::staticMetaObject.className()),
                                                          QLatin1StringView(name)));
        return found;
    }
    /// Waits for a dialog of that class to show.
    template <typename T = QDialog>
    T* dialog()
    {
        T* shown = nullptr;
        waitFor("a dialog", [&] {
            for (T* candidate : m_window.findChildren<T*>())
                shown = candidate->isVisible() ? candidate : shown;
            return shown != nullptr;
        });
        return shown;
    }
    bool hasDialog() const;

    /// Presses a shortcut, wherever the focus is.
    void press(const QKeySequence& keys);
    /// Opens the menus that lead to an action, and presses Enter on it.
    void choose(const char* action);
    static void clickButton(QWidget* within, const QString& text);
    /// One on a toolbar.
    void pressButton(const QString& text);
    /// Types into the open dialog's first field, and presses Enter.
    void answer(const QString& text);
    void chooseFile(const QString& path);
    void lookAs(const QString& password);
    void lookAsReferee();
    /// By its button.
    void enter(Workspace workspace);
    Workspace workspace() { return find<Editor>()->workspace(); }
    /// Writes the turn's log there, and waits until that is done.
    void finishTurn(const QString& path);
    /// The record's rows, a line each, once it has caught up.
    QString recordText();
    /// Right-clicks there, and then the entry that starts with the text.
    void chooseAt(QPoint inView, const QString& text);
    void rest(const MapPane& pane, QPoint inView);

    /// Splits the view from the menu, and returns the new pane once both are drawn.
    MapPane& split();

    /// In the pane's view, or else in the active one's.
    QPoint pointOf(const MapPane& pane, const QString& place);
    QPoint pointOf(const QString& place) { return pointOf(pane(), place); }
    void click(const QString& place, Qt::KeyboardModifiers modifiers = {});
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);

    /// Waits for a row whose first cell holds the text, and scrolls to it.
    QModelIndex row(const char* view, const QString& text);
    void clickRow(const char* view, const QString& text);
    /// Opens the editor of the row's last cell with a double click.
    QWidget* editRow(const char* view, const QString& text);
    /// In the inspector, picks the next level of a layer from its list.
    void pickNext(const QString& layer);
    QString allText(const char* view);

    QStringList selectedNames();
    /// The names of the pieces in view at a place, bottom first.
    QStringList namesAt(const QString& place);

    static void waitFor(const char* what, const std::function<bool()>& condition);

private:
    struct FreshSettings {
        explicit FreshSettings(Settings settings);
    };

    FreshSettings m_settings;
    QTemporaryDir m_folder;
    MainWindow m_window;
};

} // namespace hexlens::test
