#include "ui/vasl/board_pages.h"
#include "ui/vasl/board_preview.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

namespace hexlens {
namespace {

class OverlaysPage : public QWidget {
public:
    OverlaysPage(BoardPlan& plan, const BoardPreview& preview) : m_plan(&plan)
    {
        m_list->setObjectName("overlays"_L1);
        m_list->setAccessibleName(Tr::tr("Overlays on this board"));
        m_name->setObjectName("overlayName"_L1);
        m_name->setAccessibleName(Tr::tr("Overlay"));
        m_name->setEditable(true);
        m_name->setInsertPolicy(QComboBox::NoInsert);
        m_name->lineEdit()->setPlaceholderText(Tr::tr("Overlay"));
        m_problem->setObjectName("overlayProblem"_L1);
        m_problem->setWordWrap(true);
        auto* line = new QHBoxLayout;
        line->addWidget(m_name, 1);
        line->addWidget(hexField(m_first, "firstHex", Tr::tr("First hex")), 1);
        line->addWidget(hexField(m_second, "secondHex", Tr::tr("Second hex")), 1);
        line->addWidget(button("addOverlay", Tr::tr("&Place"), [this] { add(); }));
        line->addWidget(button("removeOverlay", Tr::tr("Ta&ke Off"), [this] { remove(); }));
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_list);
        column->addLayout(line);
        column->addWidget(m_problem);

        connect(&preview, &BoardPreview::hexClicked, this, &OverlaysPage::takeHex);
        followPlan(plan, this, [this](const VaslBoard& board) {
            m_list->clear();
            for (const OverlayChoice& overlay : board.choice.overlays)
                m_list->addItem(u"%1   %2 – %3"_s.arg(overlay.name, overlay.firstHex, overlay.secondHex));
            m_list->setCurrentRow(m_list->count() - 1);
            m_problem->setText(Tr::tr("Type the overlay's two hexes, or click them in the preview."));
        });
    }

protected:
    /// Listing the overlays opens every archive, so it waits until it is wanted.
    void showEvent(QShowEvent* /*event*/) override
    {
        if (m_name->count() > 0)
            return;
        m_name->addItems(m_plan->shelf().overlayNames());
        m_name->clearEditText();
    }

private:
    static QLineEdit* hexField(QLineEdit* field, const char* name, const QString& title)
    {
        field->setObjectName(QLatin1StringView(name));
        field->setAccessibleName(title);
        field->setPlaceholderText(title);
        return field;
    }

    static QPushButton* button(const char* name, const QString& text, const std::function<void()>& run)
    {
        auto* made = new QPushButton(text);
        made->setObjectName(QLatin1StringView(name));
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, made, run);
        return made;
    }

    void takeHex(const QString& hex)
    {
        if (!isVisible())
            return;
        const bool isSecond = !m_first->text().isEmpty() && m_second->text().isEmpty();
        m_second->clear();
        (isSecond ? m_second : m_first)->setText(hex);
    }

    /// The overlay that the fields describe, if it can lie there.
    Result<OverlayChoice> typedOverlay() const
    {
        const QString first = m_first->text().trimmed().toUpper();
        const QString second = m_second->text().trimmed().toUpper();
        OverlayChoice overlay{m_name->currentText().trimmed().toLower(), first,
                              second.isEmpty() ? first : second};
        if (overlay.name.isEmpty())
            return fail(Tr::tr("Choose an overlay first."));
        const Result<OverlayArchive::Pointer> family = m_plan->shelf().familyOf(overlay.name);
        TRY(family);
        if ((*family)->coversOneHex(overlay.name))
            overlay.secondHex = first;
        TRY((*family)->place(overlay, m_plan->current()->archive->grid, {}, {}));
        return overlay;
    }

    void add()
    {
        const Result<OverlayChoice> overlay = typedOverlay();
        if (!overlay) {
            m_problem->setText(overlay.error().message);
            return;
        }
        m_first->clear();
        m_second->clear();
        m_plan->editCurrent([&](BoardChoice& choice) { choice.overlays.append(*overlay); });
    }

    void remove()
    {
        if (const int row = m_list->currentRow(); row >= 0)
            m_plan->editCurrent([row](BoardChoice& choice) { choice.overlays.removeAt(row); });
    }

    BoardPlan* m_plan;
    QListWidget* m_list = new QListWidget;
    QComboBox* m_name = new QComboBox;
    QLineEdit* m_first = new QLineEdit;
    QLineEdit* m_second = new QLineEdit;
    QLabel* m_problem = plainLabel();
};

} // namespace

QWidget* overlaysPage(BoardPlan& plan, const BoardPreview& preview)
{
    return new OverlaysPage(plan, preview);
}

} // namespace hexlens
