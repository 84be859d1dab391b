#include "tests/render/drawing.h"
#include "tests/ui/window.h"
#include "ui/document/preferences.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QDockWidget>
#include <QLineEdit>

namespace hexlens::test {

/// The views of the table are the same for two games that differ only in what is hidden from the viewer.
class TableSecretsTest : public QObject {
    Q_OBJECT

    static QList<QByteArray> hiddenThings(const QByteArray& secret)
    {
        const TraitText marks{"mark;Army,Strength", secret + "," + QByteArray::number(secret.size())};
        const TraitText layer{"emb2;;2;;Flip;2;;;2;;;;1;false;0;0;red.png,bar.png;" + secret
                                  + ",b;true;Step;;;false;;1;1;true;;70,130;;;1.0;;true",
                              "1"};
        return {addPiece("1", secret, "Main;150;150",
                         {{"obs;70,130;blue.png;Turn;B;?;player:;Peek;;false;;", "pw-blue;"}, layer, marks},
                         "red.png"),
                addPiece("2", secret, "Main;150;150",
                         {{"hide;72,130;Hide;0,0,0;player:;0.3", "pw-blue"}, marks}, "red.png"),
                addPiece("3", secret, "Theirs;50;50", {marks}, "red.png"),
                addPiece("4", "Guard", "Main;150;150", {{"mark;Army,Strength", "North,2"}}, "red.png"),
                "PLAYER\tpw-blue\tBruno\tBlue"};
    }

    static QByteArray table()
    {
        return plainMap("Main", "<CounterDetailViewer delay='0' display='from all layers' "
                                "minDisplayPieces='1' showtext='true' "
                                "summaryReportFormat='$sum(Strength)$ of $countPieces$ $Army$' "
                                "counterReportFormat='$PieceName$ $Army$ $BasicName$'/>")
               + plainMap("Mine", {}, "PlayerHand side='Red'")
               + plainMap("Theirs", {}, "PlayerHand side='Blue'")
               + "<Inventory name='Forces' groupBy='Army' nonLeafFormat='$PropertyValue$ $sum_Strength$' "
                 "leafFormat='$BasicName$'/>";
    }

    static void gather(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& words)
    {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex index = model.index(row, 0, parent);
            words += {index.data().toString(), index.data(Qt::ToolTipRole).toString()};
            gather(model, index, words);
        }
    }

    /// All the words of all widgets, shown or not.
    static QString everyWord(Window& window)
    {
        QStringList words;
        for (const QWidget* widget : window.main().findChildren<QWidget*>()) {
            words += {widget->accessibleName(), widget->toolTip(), widget->windowTitle(),
                      widget->property("text").toString()};
            if (const auto* list = qobject_cast<const QAbstractItemView*>(widget);
                list != nullptr && list->model() != nullptr)
                gather(*list->model(), {}, words);
        }
        return words.join(u'\n');
    }

    static void lookAtEverything(Window& window)
    {
        window.pressButton(u"Forces"_s);
        window.row("inventoryList", u"North"_s);
        window.press(Qt::ALT | Qt::Key_1);
        window.document().select({window.pane().scene().items.front().id});
        window.row("pieceList", u"Guard"_s);
        window.rest(window.pane(), window.pointOf(u"B2"_s));
        Window::waitFor("the viewer", [&] { return window.find<QWidget>("stackPopup")->isVisible(); });
        window.recordText();
    }

private slots:
    static void noViewTellsOfWhatIsHidden()
    {
        QStringList seen;
        for (const QByteArray& secret : {"Tiger"_ba, "Kingfisher"_ba}) {
            Window window;
            window.openMade(table(), hiddenThings(secret), counterImages(),
                            {{movePiece("3", "Theirs;150;50", "null", "pw-blue")}});
            window.lookAs(u"pw-red"_s);
            window.pressButton(u"Your Turn"_s);
            lookAtEverything(window);
            seen.append(everyWord(window).remove(window.path({})));
            VERIFY_CONTAINS(seen.last(), u"2+? of 2");
            QVERIFY(!seen.last().contains(QString::fromLatin1(secret)) && !seen.last().contains(u"pw-blue"));
        }
        QCOMPARE(seen.first(), seen.last());
    }

    static void whatTheRefereeSawGoesAtOnce()
    {
        Window window;
        window.openMade(table(), hiddenThings("Tiger"), counterImages());
        window.lookAsReferee();
        window.main().panes().moveOut(must(window.document().view()->findMap(u"Theirs"_s))->index,
                                      PaneRole::Window);
        window.main().panes().activate(window.main().panes().board());
        lookAtEverything(window);
        VERIFY_CONTAINS(everyWord(window), u"Tiger");

        window.document().setViewpoint(player("pw-red"));
        QVERIFY(!everyWord(window).contains(u"Tiger"));
        QVERIFY(window.main().panes().withRole(PaneRole::Window).isEmpty());
        window.open({window.path(u"test.vsav"_s)});
        QVERIFY(window.main().panes().withRole(PaneRole::Window).isEmpty());
        QFile settings(Preferences().fileName());
        Preferences().sync();
        QVERIFY(settings.open(QIODevice::ReadOnly) && !settings.readAll().contains("pw-red"));
    }
};

HEXLENS_TEST(TableSecretsTest, table_secrets)

} // namespace hexlens::test

#include "table_secrets_test.moc"
