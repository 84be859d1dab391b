#include "ui/widgets/controls.h"

#include "core/base/text.h"
#include "ui/widgets/icons.h"

#include <QAbstractScrollArea>
#include <QPainter>
#include <QTextDocument>
#include <QToolBar>
#include <QToolButton>

namespace hexlens {

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QWidget* steadyHolder(QLabel* label)
{
    class Holder : public QWidget {
    protected:
        void resizeEvent(QResizeEvent* /*event*/) override { findChild<QLabel*>()->resize(size()); }
    };
    auto* holder = new Holder;
    label->setParent(holder);
    holder->setMinimumHeight(label->fontMetrics().height());
    holder->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return holder;
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    return text.isEmpty() ? text : Qt::convertFromPlainText(text.left(longest), Qt::WhiteSpaceNormal);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

QMessageBox* plainMessageBox(QMessageBox::Icon icon, const QString& text, QWidget* parent)
{
    auto* box = new QMessageBox(icon, u"Hexlens"_s, {}, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QLineEdit* searchField(const QString& hint)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setToolTip(hint); // a narrow field cuts it short
    // Qt's own button searches the system's icons, which took a tenth of the program's start.
    QAction* clear = field->addAction(themedIcon("clear"), QLineEdit::TrailingPosition);
    clear->setObjectName("clearSearch"_L1);
    clear->setText(Tr::tr("Clear the Search"));
    clear->setVisible(false);
    QObject::connect(field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    QObject::connect(clear, &QAction::triggered, field, [field] {
        field->selectAll();
        field->del(); // as if typed, for those who listen only to that
    });
    field->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    return field;
}

QVBoxLayout* tightColumn(QWidget* owner, int margin)
{
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(margin);
    return column;
}

void addLabelledButton(QToolBar& toolBar, QAction* action)
{
    toolBar.addAction(action);
    qobject_cast<QToolButton*>(toolBar.widgetForAction(action))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void paintPlaceholder(const QAbstractScrollArea& list, const QString& text)
{
    QPainter painter(list.viewport());
    painter.setPen(list.palette().placeholderText().color());
    painter.drawText(list.viewport()->rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap,
                     text);
}

} // namespace hexlens
