// Written by a language model for this benchmark.

const lines = (text: string) => text.trim().split(/\s*\n\s*/);

export const commands = lines(`
  Open Mousepad and type milk, bread and coffee.
  Open the text editor.
  Launch Firefox.
  Switch to the calculator.
  Close this window.
  Click Save.
  Click Cancel.
  Double click the report.
  Right click the logo.
  Choose File, Save As.
  Show numbers.
  Show grid.
  Press Enter.
  Press Escape.
  Press Tab twice.
  Scroll down.
  Scroll up a lot.
  Scroll to the top.
  Type see you at the station.
  Type thank you for your letter.
  Start dictation.
  Select all.
  Select the previous word.
  Delete that.
  Replace cat with dog.
  Go to the end of the line.
  Undo.
  Paste.
  New tab.
  Go back.
  Search for tide times.
  Read the selection.
  What window is this?
  What can I say?
  Keep listening.
  Go to sleep.
  Snap left.
  Open the file manager and click Documents.
  Switch to Thunderbird.
  Zoom in.
`);

export const statements = lines(`
  The train leaves from the second platform.
  Please send me the notes from this morning.
  We should buy more apples and a bag of rice.
  My sister is coming to visit next week.
  I left the keys on the kitchen table.
  The meeting has been moved to Thursday.
  Could you water the plants while we are away?
  It rained all night and the river is high.
  She wrote a short letter to her old teacher.
  The new bridge will open in the spring.
  Remember to call the dentist before lunch.
  He found a wallet on the way to work.
  They painted the front door bright yellow.
  This soup needs a little more salt.
  Our flight was delayed by the storm.
  The children are playing in the garden.
  I would like a table by the window.
  How long does it take to walk there?
  The library closes early on Saturdays.
  Thank you for the lovely birthday present.
  A tight lid keeps the coffee fresh.
  The mouse ran under the bed.
  Nobody knew where the money had gone.
  Write your name at the top of the page.
`);

/** With spoken punctuation, or with words that sound like it. */
export const dictated = lines(`
  Dear Sam comma thank you for the parcel full stop
  Good morning comma I hope you slept well period
  We need eggs comma flour comma and butter full stop
  If it rains comma we will stay inside full stop
  Are you free on Friday question mark
  What time does the shop open question mark
  That was a wonderful evening exclamation mark
  Well done exclamation mark new line see you soon
  Best wishes comma new paragraph the garden club
  Kind regards comma new line the front desk
  However comma the cat stayed at home period
  Sadly comma the train was late again full stop
  My parents will come on Monday
  The sea was calmer after the storm
  It is a common mistake to make
  They will come up the hill at noon
`);

/** Talk that begins almost like the wake phrase, or holds it further on. */
export const soundAlikes: Record<string, string[]> = {
  computer: lines(`
    Computers are slow today.
    Commuter trains are always late.
    Compute the total for me.
    Come to the kitchen.
    Computing is a hard subject.
    Compare the two prices.
    Complete the form by Friday.
    Competitors are catching up.
    Come here, Peter.
    Composer of the year, they said.
    Consumer prices rose again.
    Conductor, is this the right train?
    Commuters hate the new timetable.
    Computation takes time.
    Can Peter come too?
    Come put your shoes on.
    Compost goes in the green bin.
    Confusing, isn't it?
    Container ships are enormous.
    Completely forgot about that.
    My computer is broken.
    The computer needs a new fan.
    I told the computer to open the file.
    A pewter mug stood on the shelf.
    Cuter than a kitten.
    Commuter.
    Computers.
    Compute.
    Computed values are cached.
    Company is coming tonight.
    Computerised records are easier to search.
    Your computer, not mine.
  `),
  jarvis: lines(`
    Jars of jam filled the shelf.
    Harvest comes early this year.
    Service was slow tonight.
    Travis called this morning.
    Nervous people talk too fast.
    Jasmine grows on the fence.
    Java is an island.
    Carvings covered the door.
    Marvellous weather, isn't it?
    Garbage goes out on Monday.
    Charges may apply.
    Janice is on holiday.
    Davis won the match.
    Carve this into the wood.
    Jargon makes it hard to read.
    Justice takes time.
    I asked Jarvis about it.
    Large vases are expensive.
    Elvis has left the building.
    Starving, aren't you?
    Harvest.
    Service.
    Travis.
    Jars.
    Marvin is late again.
    Drivers must slow down.
  `),
};

/** A name that is said, and a similar one that is in view instead. */
export const absentAndInView = lines(`
  Paint Print
  Skip Ship
  Send Spend
  Link Like
  Share Save
  Copy Crop
  Reply Apply
  Chat Chart
  Select Delete
  Undo Redo
  Back Black
  Enable Disable
  Post Paste
  Reject Eject
  Close Clone
  Filter Folder
  Next Text
  Stop Shop
  Edit Exit
  Home Phone
  Start Star
  Pin Bin
  Import Export
  Search Switch
  Play Pay
  Report Repost
  Remove Rename
  Cut Quit
  Lock Block
  Tools Rules
  Mute Move
  Clear Close
  Join Coin
  List Last
  Update Upload
  Menu Venue
  Help Health
  Order Border
  Install Uninstall
  Table Label
  Resend Reset
  Mail Main
  Follow Allow
  Rate Date
  Buy Try
  Scan Spam
  Cart Card
  Refund Refresh
  Draft Craft
  Confirm Compare
`).map((line) => line.split(" "));
