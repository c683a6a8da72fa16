! One kernel for each kind of cost. The argument picks one.
program kernels
  implicit none
  character(16) :: which
  call get_command_argument(1, which)
  select case (which)
  case ('stencil'); call stencil(500, 600)
  case ('dynamic'); call uneven(3000000)
  case ('simd'); call dot(4000, 150000)
  case ('regions'); call regions(150000)
  case ('tasks'); call tasks()
  case ('atomics'); call atomics(20000000)
  case default; error stop 'no such kernel'
  end select
contains
  subroutine stencil(n, steps)
    integer :: n, steps, i, j, step
    real(8), allocatable :: a(:, :), b(:, :)
    allocate(a(n, n), b(n, n), source=1d0)
    !$omp parallel private(step)
    do step = 1, steps
      !$omp do collapse(2)
      do j = 2, n - 1
        do i = 2, n - 1
          b(i, j) = (a(i - 1, j) + a(i + 1, j) + a(i, j - 1) + a(i, j + 1)) / 4
        end do
      end do
      !$omp do
      do j = 1, n
        a(:, j) = b(:, j) + 1
      end do
    end do
    !$omp end parallel
    print *, sum(a)
  end subroutine

  subroutine uneven(n)
    integer :: n, i, k
    real(8) :: total
    total = 0
    !$omp parallel do schedule(dynamic, 4) reduction(+: total) private(k)
    do i = 1, n
      do k = 1, mod(i, 64)
        total = total + sqrt(real(i + k, 8))
      end do
    end do
    print *, total
  end subroutine

  subroutine dot(n, rounds)
    integer :: n, rounds, i, round
    real :: x(n), y(n), total
    x = 1; y = 2; total = 0
    do round = 1, rounds
      !$omp simd reduction(+: total)
      do i = 1, n
        total = total + x(i) * y(i)
      end do
    end do
    print *, total
  end subroutine

  subroutine regions(n)
    integer :: n, i, k, total
    total = 0
    do k = 1, n
      !$omp parallel do reduction(+: total) firstprivate(k)
      do i = 1, 8
        total = total + mod(i + k, 2)
      end do
    end do
    print *, total
  end subroutine

  subroutine tasks()
    !$omp parallel
    !$omp single
    print *, fibonacci(29)
    !$omp end single
    !$omp end parallel
  end subroutine

  recursive integer function fibonacci(n) result(f)
    integer :: n, a, b
    f = n
    if (n < 2) return
    !$omp task shared(a) firstprivate(n)
    a = fibonacci(n - 1)
    !$omp end task
    !$omp task shared(b) firstprivate(n)
    b = fibonacci(n - 2)
    !$omp end task
    !$omp taskwait
    f = a + b
  end function

  subroutine atomics(n)
    integer :: n, i, bins(4096)
    real(8) :: sums(4096)
    bins = 0; sums = 0
    !$omp parallel do
    do i = 1, n
      !$omp atomic
      bins(1 + mod(i * 17, 4096)) = bins(1 + mod(i * 17, 4096)) + 1
      !$omp atomic
      sums(1 + mod(i * 9, 4096)) = sums(1 + mod(i * 9, 4096)) + 0.5d0
    end do
    print *, sum(bins), sum(sums)
  end subroutine
end program
