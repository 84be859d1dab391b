#include "ui/dialogs/form_dialog.h"

#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace hexlens {

FormDialog::FormDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_problem(plainLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(400);
    m_problem->setObjectName("problem"_L1);
    m_problem->setWordWrap(true);
    m_problem->setForegroundRole(QPalette::Link);
    m_problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_form);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::explain(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    m_form->addRow(label);
}

void FormDialog::ask(std::function<Result<void>()> use)
{
    m_use = std::move(use);
    for (int row = 0; row < m_form->rowCount(); ++row) {
        if (QWidget* field = m_form->itemAt(row, QFormLayout::FieldRole)->widget();
            field && field->focusPolicy() != Qt::NoFocus) {
            field->setFocus();
            break;
        }
    }
    open();
}

void FormDialog::accept()
{
    if (const Result<void> used = m_use(); !used) {
        m_problem->setText(used.error().message);
        m_problem->show();
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
        return;
    }
    QDialog::accept();
}

} // namespace hexlens
