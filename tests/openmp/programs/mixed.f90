include 'checks.inc'

module particles
  implicit none
  type particle
    real(8) :: mass = 1
    integer :: cell(2) = 0
    real(8), allocatable :: trail(:)
  end type
  type pair
    integer :: low, high
  end type
  type, abstract :: shape
  contains
    procedure(measure), deferred :: area
  end type
  abstract interface
    integer function measure(self)
      import shape
      class(shape), intent(in) :: self
    end function
  end interface
  type, extends(shape) :: square
    integer :: side
  contains
    procedure :: area
  end type
  type node
    integer :: value
    type(node), pointer :: next => null()
  end type
  integer, allocatable :: scratch(:)
  type(pair) :: own
  !$omp threadprivate(scratch, own)
contains
  integer function area(self)
    class(square), intent(in) :: self
    area = self%side**2
  end function
end module

subroutine tasks_of_objects(n)
  use checks
  use particles
  integer :: n, i, j, total, sums(n), grid(n, 3)
  type(particle) :: seed
  type(node), pointer :: head, at
  class(shape), allocatable :: figure
  character(n) :: word
  real(8) :: big(2000)
  head => null(); total = 0; sums = 0
  do i = 1, n
    allocate(at); at%value = i; at%next => head; head => at
  end do
  seed%trail = [1, 2, 3]; figure = square(3); word = repeat('x', n); big = 1; grid = 2
  !$omp parallel
  !$omp single
  at => head
  do while (associated(at))
    seed%mass = at%value; big(2000) = at%value
    !$omp task firstprivate(at, seed, word, big, grid) shared(sums, figure) untied priority(1)
    word(1:1) = 'y'; grid(1, 1) = 0
    sums(at%value) = seed%mass + sum(seed%trail) + figure%area() + index(word, 'x') + sum(big) + sum(grid)
    !$omp end task
    at => at%next
  end do
  !$omp end single
  !$omp end parallel
  call check('tasks over a list', all(sums == [(2 * i + 6 + 9 + 2 + 1999 + 6 * n - 2, i = 1, n)]))
  !$omp parallel
  !$omp masked
  !$omp taskloop grainsize(1) firstprivate(seed, word) shared(total) untied priority(2)
  do i = 1, 300
    seed%trail(1) = seed%trail(1) + i
    !$omp taskloop num_tasks(2) firstprivate(seed) shared(total)
    do j = 1, 4
      !$omp atomic
      total = total + int(seed%trail(1)) + len_trim(word)
    end do
  end do
  !$omp end masked
  !$omp end parallel
  call check('nested taskloops', total == 4 * (300 * (1 + n) + 150 * 301) .and. seed%trail(1) == 1)
end subroutine

subroutine worksharing_of_objects(n)
  use checks
  use particles
  integer :: n, i, j, last, histogram(0:3), ok
  integer, allocatable :: counts(:, :), kept(:)
  integer, pointer :: view(:)
  type(particle) :: crowd(n), work
  complex(8) :: z
  logical :: every
  real :: a(n), b(n), s
  allocate(counts(-1:1, 2), source=0); allocate(view(2), source=1)
  histogram = 0; z = 0; every = .true.; work%trail = [0d0]; kept = [0, 0]; ok = 0
  scratch = [5, 6]; own = pair(1, 2)
  !$omp parallel copyin(scratch, own) reduction(+: counts, z, view) firstprivate(work)
  !$omp do collapse(2) schedule(guided, 2) reduction(+: histogram) reduction(.and.: every) lastprivate(last, kept)
  do i = n, 1, -1
    do j = -1, 1
      counts(j, 2) = counts(j, 2) + 1; histogram(mod(i, 4)) = histogram(mod(i, 4)) + 1
      z = z + cmplx(i, j, 8); every = every .and. sum(scratch) + own%high == 13
      last = 10 * i + j; kept = [i, j]; view(2) = view(2) + 1
    end do
  end do
  !$omp single
  work%trail = [7d0, 8d0]; own = pair(3, 4)
  !$omp end single copyprivate(work, own)
  !$omp do schedule(static, 1) ordered
  do i = 1, n
    crowd(i) = work
    !$omp ordered
    if (i > 1) crowd(i)%mass = crowd(i - 1)%mass + own%low
    !$omp end ordered
  end do
  !$omp workshare
  a = 2; b = a * 3
  s = sum(b)
  where (a > 1) a = 5
  !$omp end workshare
  !$omp sections lastprivate(ok)
  ok = 1
  !$omp section
  ok = 2
  !$omp end sections
  !$omp end parallel
  call check('array reductions', all(counts(:, 2) == n) .and. all(histogram == 3 * n / 4) .and. all(view == [1, 1 + 3 * n]))
  call check('scalar reductions', z == cmplx(3 * n * (n + 1) / 2, 0, 8) .and. every)
  call check('lastprivate', last == 11 .and. all(kept == [1, 1]) .and. ok == 2)
  call check('copyprivate and ordered', crowd(n)%mass == 1 + 3 * (n - 1) .and. all(crowd(n)%trail == [7, 8]))
  call check('workshare', s == 6 * n .and. all(a == 5))
end subroutine

subroutine temporaries(n)
  use checks
  integer :: n, i, k, total, m(n)
  integer(8) :: wide, big
  integer(1) :: tiny
  total = 0; wide = 0
  ! The stack must not grow with the iterations.
  !$omp parallel
  do k = 1, 2000
    !$omp do private(m) reduction(+: total)
    do i = 1, 2
      block
        integer :: local(n * 100)
        local = i; m = local(1:n); total = total + m(n)
      end block
    end do
  end do
  !$omp end parallel
  call check('a loop of constructs', total == 6000)
  !$omp parallel do reduction(+: wide) schedule(dynamic)
  do big = huge(big) - 20, huge(big) - 3, 3
    wide = wide + 1
  end do
  !$omp parallel do simd reduction(+: wide) schedule(static, 2)
  do tiny = -120, 120, 60
    wide = wide + 10
  end do
  call check('extreme bounds', wide == 56)
  total = 0
  !$omp teams num_teams(2) reduction(+: total)
  !$omp loop reduction(+: total)
  do i = 1, n
    total = total + i
  end do
  !$omp end teams
  call check('loop in teams', total == n * (n + 1) / 2)
end subroutine

subroutine targets_in_threads(n)
  use checks
  use particles
  integer :: n, i, j, rows(n), copy, step(3), hits(4), first, second
  integer, allocatable :: heap(:)
  type(pair) :: bounds
  real(8) :: dot
  heap = [(i, i = 1, n)]; bounds = pair(2, 3)
  !$omp target enter data map(to: heap, bounds)
  !$omp parallel do
  do i = 1, n
    !$omp target map(from: rows(i:i))
    rows(i) = bounds%low * i + heap(i)
    !$omp end target
  end do
  !$omp target exit data map(delete: heap, bounds)
  call check('target in a loop', all(rows == [(3 * i, i = 1, n)]))
  step = 0
  !$omp parallel
  !$omp single
  do j = 1, 3
    !$omp target map(tofrom: step) nowait depend(inout: step)
    step(j) = 11 * j
    !$omp end target
  end do
  !$omp task depend(in: step) shared(step, copy)
  copy = sum(step)
  !$omp end task
  !$omp end single
  !$omp end parallel
  call check('deferred targets', copy == 66)
  !$omp parallel
  !$omp single
  !$omp task depend(out: first) shared(step)
  call dawdle()
  step = 1
  !$omp end task
  !$omp target enter data map(to: step) depend(in: first) depend(out: second) nowait
  !$omp target map(alloc: step) depend(inout: second) nowait
  step(2) = step(1) + 1
  !$omp end target
  !$omp target update from(step) depend(inout: second)
  copy = sum(step)
  !$omp target exit data map(delete: step) depend(in: second) nowait
  !$omp end single
  !$omp end parallel
  call check('transfers with dependences', copy == 4)
  dot = 0; hits = 0
  !$omp target data map(to: heap)
  !$omp target teams distribute parallel do simd reduction(+: dot) dist_schedule(static, 3)
  do i = 1, n
    dot = dot + heap(i)**2
  end do
  !$omp target teams loop map(tofrom: hits)
  do i = 1, n
    !$omp atomic
    hits(1 + mod(heap(i), 4)) = hits(1 + mod(heap(i), 4)) + 1
  end do
  !$omp end target data
  call check('composite kernels', dot == n * (n + 1) * (2 * n + 1) / 6 .and. all(hits == n / 4))
end subroutine

! flang maps a copy of the descriptor, which is gone once this returns.
subroutine add_length(cells, gate)
  integer :: cells(:), gate
  !$omp target map(tofrom: cells) nowait depend(inout: gate)
  cells(2) = cells(2) + size(cells)
  !$omp end target
end subroutine

subroutine target_of_a_callee()
  use checks
  interface
    subroutine add_length(cells, gate)
      integer :: cells(:), gate
    end subroutine
  end interface
  integer :: short(3), long(5), gate
  short = 0; long = 0
  !$omp parallel
  !$omp single
  !$omp task depend(out: gate)
  call dawdle()
  !$omp end task
  call add_length(short, gate)
  call add_length(long, gate)
  !$omp end single
  !$omp end parallel
  call check('target nowait in a callee', short(2) == 3 .and. long(2) == 5)
end subroutine

program mixed
  use checks
  call target_of_a_callee()
  call tasks_of_objects(12)
  call worksharing_of_objects(12)
  call temporaries(12)
  call targets_in_threads(12)
  call report()
end program
